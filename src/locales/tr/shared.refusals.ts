// Turkish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.refusals.js';

export const texts: Translation<typeof english> = {
  refusedHint: 'Oyunu hazırlayan kişinin listeyi düzeltmesi gerekiyor.',
  atEntry: '{place}. öğe (“{name}”): {reason}',
  atRow: '{place}. satır (“{name}”): {reason}',
  pairCount: 'Oyun {min} ile {max} arasında çift alır; bu listede {count} tane var.',
  sliceCount: 'Çark {min} ile {max} arasında dilim alır; bu listede {count} tane var.',
  symbolCount: 'Makaralar {min} ile {max} arasında farklı simge alır; bu listede {count} tane var.',
  colorCount: 'Oyun {min} ile {max} arasında farklı renk alır; bu listede {count} tane var.',
  tooManyRows: 'Bir listede en fazla {max} satır olabilir. Bu listeyi böl.',
  tooHeavy: 'Resimler ve sesler {max} MB sınırını aşıyor. Bazılarını kaldır veya adreslerini ver.',
  emptyEntry: 'Bir metin, resim veya ses ekle.',
  needsName: 'Bir ad veya resim ekle.',
  longText: 'Bir metin en fazla {max} karakter olabilir.',
  longCode: 'Bir kod en fazla {max} karakter olabilir.',
  badWeight: 'Şansını 5, 0,5 veya 1000 gibi bir sayı olarak yaz.',
  needsPercent: 'Şansını diğerleri gibi % olarak yaz.',
  percentTotal: 'Şansların toplamı %100 değil, %{total}.',
  badColor: '#e33 veya teal gibi başka bir renk seç.',
  badOutcome: 'Sonucunu “win” veya “loss” olarak yaz.',
  sameName: 'Başka bir ödül bu adı veya kimliği kullanıyor. Birinin adını değiştir.',
  sameLook: 'Önceki bir simge aynı görünüyor. Birini değiştir veya ikisine aynı kimliği ver.',
  thirdInPair: '“{pair}” çiftinin zaten iki kartı var.',
  noPartner: 'Eşi yok. Tamamla veya kaldır.',
  bareText:
    '“{text}” metninin ne olduğu belli değil. Her öğeyi ayrı bir <span> içine veya tablo satırına koy.',
  crowdedRow: 'İçinde {count} öğe var. Yalnızca {max} tane bırak.',
  noWords:
    'Bulmaca için başka işaret içermeyen, {min} ile {max} harf arasında en az iki yanıt gerekir.',
  noCrossing: 'Yanıtların ortak harfi olmadığı için kesişemiyorlar. Daha fazla kelime ekleyin.',
};
