import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.hand-in.js';

export const texts: Translation<typeof english> = {
  handIn: 'Teslim et',
  handInOnceMore: 'Yeniden teslim et',
  handInName: 'Adın',
  handInNoName: 'Önce adını yaz',
  handInCode: 'Sonuç kodun',
  handInHow: 'Bu kodu öğretmenine gönder.',
  handInRename: 'Adı değiştir',
  handInCopy: 'Kopyala',
  handInSave: 'Kaydet',
  handInCopied: 'Kopyalandı. Şimdi öğretmenine yazacağın mesaja yapıştır.',
  handInCopyByHand: 'Kodu seçip kendin kopyala.',
  handInSaved: 'Dosyayı indirilenlerde bul ve öğretmenine gönder.',
  handInSent: 'Sonucun gönderildi.',
};
