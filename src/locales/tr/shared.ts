// Turkish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.js';

export const texts: Translation<typeof english> = {
  round: 'Tur',
  roundOf: '{round}/{rounds}',
  roundsWon: '{count} turda {won} galibiyet',
  copy: 'Sonucu kopyala',
  copied: 'Kopyalandı!',
  restart: 'Baştan başla',
  fullscreen: 'Tam ekran',
  exitFullscreen: 'Tam ekrandan çık',
  oldBrowser: 'Bu oyun için daha yeni bir tarayıcı gerekiyor.',
  loadAgain: 'Oyunu yeniden yükle',
  limit: 'Bu oyun hamle sınırına ulaştı.',
  required: 'Önce oyunu bitir.',
  refused: 'Bu oyun henüz oynanamıyor',
  confirmYes: 'Evet',
  confirmNo: 'Hayır',
  newGame: 'Yeni oyun',
  newGameQuestion: 'Yeni oyun başlasın mı? Bu sonuç silinecek.',
  handedIn: 'Bu sonuç zaten teslim edildi.',
  handInAgain: 'Yeniden teslim et',
  sending: 'Gönderiliyor…',
  notSent: 'Gönderilemedi. Bağlantını kontrol edip tekrar dene.',
};
