import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study-set.js';

export const texts: Translation<typeof english> = {
  title: 'Çalışma Seti',
  knownCount: 'Bilinen',
  test: 'Sınav',
  upNext: 'Sıradaki',
  begin: 'Bu listeyi öğrenmek için bir oyun seç.',
  choose: 'Notunu son sınavın belirler.',
  missesFirst: 'Sıradaki oyun yanlışlarınla başlar ({count}).',
  allKnown: 'Listenin tamamını biliyorsun.',
  knowsOf: 'Bilinen: {right}/{count}',
  practised: 'Alıştırma bitti',
  play: 'Başla: {name}',
  resume: 'Devam: {name}',
  back: 'Tüm oyunlar',
  loading: 'Yükleniyor…',
  failed: 'Oyun yüklenemedi. Yeniden denemek için seç.',
};
