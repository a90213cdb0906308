// These are here, and not in the languages' files, so that only a package carries them.
export type Notice = 'notRecorded' | 'review' | 'notSaved' | 'tooLong' | 'changed';

export const TEXTS = {
  en: {
    notRecorded: 'Your result isn’t being recorded.',
    review:
      'This attempt is over, so nothing more is recorded. For another grade, start a new attempt in your course.',
    notSaved:
      'Your progress isn’t being saved. Keep this page open, and check that you are online and signed in.',
    tooLong:
      'This game is too long to save any further. Finish it before you leave, or you will return to an earlier point.',
    changed: 'This game has changed since your last visit, so it starts over.',
  },
  ar: {
    notRecorded: 'لا يجري تسجيل نتيجتك.',
    review:
      'انتهت هذه المحاولة، ولن يُسجَّل شيء آخر. للحصول على درجة أخرى، ابدأ محاولة جديدة في مقررك.',
    notSaved:
      'لا يجري حفظ تقدّمك. أبقِ هذه الصفحة مفتوحة، وتحقّق من اتصالك بالإنترنت ومن تسجيل دخولك.',
    tooLong:
      'هذه اللعبة أطول من أن يُحفظ المزيد منها. أنهِها قبل أن تغادر، وإلا فستعود إلى نقطة سابقة.',
    changed: 'تغيّرت هذه اللعبة منذ زيارتك الأخيرة، لذا ستبدأ من جديد.',
  },
  de: {
    notRecorded: 'Dein Ergebnis wird nicht erfasst.',
    review:
      'Dieser Versuch ist beendet, es wird nichts mehr erfasst. Starte für eine neue Bewertung einen neuen Versuch in deinem Kurs.',
    notSaved:
      'Dein Fortschritt wird nicht gespeichert. Lass diese Seite offen und prüfe, ob du online und angemeldet bist.',
    tooLong:
      'Dieses Spiel ist zu lang, um es weiter zu speichern. Spiele es zu Ende, bevor du gehst, sonst geht es an einer früheren Stelle weiter.',
    changed: 'Dieses Spiel wurde seit deinem letzten Besuch geändert und beginnt deshalb von vorn.',
  },
  es: {
    notRecorded: 'Tu resultado no se está registrando.',
    review:
      'Este intento ha terminado y ya no se registra nada. Para obtener otra nota, empieza un nuevo intento en tu curso.',
    notSaved:
      'Tu progreso no se está guardando. Deja esta página abierta y comprueba que tienes conexión y la sesión iniciada.',
    tooLong:
      'Este juego es demasiado largo para seguir guardándolo. Termínalo antes de salir o volverás a un punto anterior.',
    changed: 'Este juego ha cambiado desde tu última visita, así que empieza de nuevo.',
  },
  fr: {
    notRecorded: 'Votre résultat n’est pas enregistré.',
    review:
      'Cette tentative est terminée : plus rien n’est enregistré. Pour une autre note, commencez une nouvelle tentative dans votre cours.',
    notSaved:
      'Votre progression n’est pas enregistrée. Gardez cette page ouverte et vérifiez votre connexion et votre session.',
    tooLong:
      'Cette partie est trop longue pour être encore enregistrée. Terminez-la avant de partir, sinon vous reprendrez à un point antérieur.',
    changed: 'Ce jeu a changé depuis votre dernière visite, il reprend donc au début.',
  },
  it: {
    notRecorded: 'Il tuo risultato non viene registrato.',
    review:
      'Questo tentativo è concluso e non viene registrato altro. Per un altro voto, inizia un nuovo tentativo nel tuo corso.',
    notSaved:
      'I tuoi progressi non vengono salvati. Tieni aperta questa pagina e controlla di essere online e di aver effettuato l’accesso.',
    tooLong:
      'Questa partita è troppo lunga per essere salvata oltre. Finiscila prima di uscire, o ripartirai da un punto precedente.',
    changed: 'Questo gioco è cambiato dalla tua ultima visita, quindi ricomincia da capo.',
  },
  ja: {
    notRecorded: '結果は記録されません。',
    review:
      'この受験は終了しているため、これ以上は記録されません。もう一度評価を受けるには、コースで新しい受験を始めてください。',
    notSaved:
      '進み具合を保存できていません。このページを開いたまま、ネット接続とログイン状態を確認してください。',
    tooLong:
      'ゲームが長くなり、これ以上保存できません。最後まで終えずに閉じると、前の地点からの再開になります。',
    changed: '前回からゲームの内容が変わったため、最初から始まります。',
  },
  nl: {
    notRecorded: 'Je resultaat wordt niet vastgelegd.',
    review:
      'Deze poging is afgelopen, dus er wordt niets meer vastgelegd. Begin een nieuwe poging in je cursus voor een nieuw cijfer.',
    notSaved:
      'Je voortgang wordt niet opgeslagen. Houd deze pagina open en controleer of je online en ingelogd bent.',
    tooLong:
      'Dit spel is te lang om verder op te slaan. Maak het af voordat je weggaat, anders ga je verder vanaf een eerder punt.',
    changed: 'Dit spel is veranderd sinds je vorige bezoek en begint daarom opnieuw.',
  },
  pl: {
    notRecorded: 'Twój wynik nie jest zapisywany.',
    review:
      'To podejście jest zakończone i nic więcej nie zostanie zapisane. Aby dostać nową ocenę, rozpocznij nowe podejście w kursie.',
    notSaved:
      'Twoje postępy nie są zapisywane. Nie zamykaj tej strony i sprawdź połączenie z internetem oraz logowanie.',
    tooLong:
      'Ta gra jest za długa, aby dalej ją zapisywać. Dokończ ją przed wyjściem, inaczej wrócisz do wcześniejszego miejsca.',
    changed: 'Ta gra zmieniła się od twojej ostatniej wizyty, więc zaczyna się od nowa.',
  },
  pt: {
    notRecorded: 'Seu resultado não está sendo registrado.',
    review:
      'Esta tentativa terminou, e nada mais é registrado. Para ter outra nota, comece uma nova tentativa no seu curso.',
    notSaved:
      'Seu progresso não está sendo salvo. Deixe esta página aberta e confira sua conexão e seu login.',
    tooLong:
      'Este jogo ficou longo demais para continuar sendo salvo. Termine antes de sair, ou você voltará a um ponto anterior.',
    changed: 'Este jogo mudou desde a sua última visita, por isso começa de novo.',
  },
  tr: {
    notRecorded: 'Sonucun kaydedilmiyor.',
    review:
      'Bu deneme bitti, artık hiçbir şey kaydedilmiyor. Yeni bir not için dersinde yeni bir deneme başlat.',
    notSaved:
      'İlerlemen kaydedilmiyor. Bu sayfayı açık tut; internete bağlı olduğunu ve oturumunun açık olduğunu kontrol et.',
    tooLong:
      'Bu oyun daha fazla kaydedilemeyecek kadar uzun. Çıkmadan önce bitir, yoksa önceki bir noktaya dönersin.',
    changed: 'Bu oyun son ziyaretinden beri değişti, bu yüzden baştan başlıyor.',
  },
  zh: {
    notRecorded: '你的成绩不会被记录。',
    review: '本次尝试已结束，不会再记录任何内容。如需重新评分，请在课程中开始新的尝试。',
    notSaved: '你的进度未能保存。请不要关闭此页面，并检查网络连接和登录状态。',
    tooLong: '本局游戏太长，无法继续保存。请在离开前完成，否则下次将从较早的位置继续。',
    changed: '自你上次访问后，此游戏已有改动，因此将重新开始。',
  },
} satisfies Record<string, Record<Notice, string>>;
