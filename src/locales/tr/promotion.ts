import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/promotion.js';

export const texts: Translation<typeof english> = {
  invite: 'Kaydol, şansını dene!',
  name: 'Ad soyad',
  phone: 'Cep telefonu',
  email: 'E-posta',
  signUp: 'Oyuna başla',
  signUpAgain: 'Sonucunu göndermek için bilgilerini yeniden gir.',
  otherDetails: 'Bu oyun bu bilgilerle oynanmadı.',
  confirmDetails: 'Devam',
  nameMissing: 'Adını yaz.',
  nameSingle: 'Soyadını da ekle.',
  nameLetters: 'Ad harf içermeli.',
  nameSymbols: 'Rakam ve simge kullanma.',
  nameLong: 'En çok 100 karakter kullan.',
  phoneMissing: 'Numaranı yaz.',
  phoneDigits: 'Yalnızca rakam kullan.',
  phoneLength: 'Alan koduyla 11 rakam yaz.',
  phoneArea: 'Bu alan kodu Brezilya’da yok.',
  phoneMobile: 'Alan kodundan sonra 9 yaz.',
  phoneRange: '7 ile 15 arası rakam yaz.',
  emailMissing: 'E-posta adresini yaz.',
  emailShape: 'ad@example.com gibi bir adres yaz.',

  spin: 'Çevir',
  lost: 'Bu sefer olmadı.',
  noSpins: 'Çevirme hakkı kalmadı.',
  failed: 'Çevirme başarısız oldu, kredin düşmedi. Tekrar dene.',
  remoteOdds: 'Her sonucu düzenleyici belirler.',

  code: 'Kodun',
  copyCode: 'Kodu kopyala',
  earlierCoupons: 'Önceki kuponlar',
  keepCode: 'Bu kodu not al: burada saklanmaz.',
  privacy: 'Gizlilik politikası',
  cta: 'Alışverişe başla',
};
