// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  ar: {
    name: 'ماكينة الحظ',
    summary: 'اجمع ثلاثة رموز في خط واحد.',
    settings: {
      rounds: { label: 'الدورات لكل لاعب', unset: 'بلا حد' },
      startCredits: { label: 'رصيد البداية' },
      cost: { label: 'تكلفة الدورة من الرصيد' },
      prize: { label: 'الرصيد الممنوح عند الفوز' },
      topup: { label: 'عرض شحن وهمي', help: 'لا تُدفع أي أموال.' },
    },
  },
  de: {
    name: 'Glücksautomat',
    summary: 'Drei Symbole in eine Reihe bringen.',
    settings: {
      rounds: { label: 'Drehungen pro Person', unset: 'Unbegrenzt' },
      startCredits: { label: 'Credits zu Beginn' },
      cost: { label: 'Credits pro Drehung' },
      prize: { label: 'Credits pro Gewinn' },
      topup: { label: 'Aufladen mit Spielgeld anbieten', help: 'Es fließt kein echtes Geld.' },
    },
  },
  es: {
    name: 'Tragamonedas',
    summary: 'Alinea tres símbolos.',
    settings: {
      rounds: { label: 'Giros por jugador', unset: 'Sin límite' },
      startCredits: { label: 'Créditos iniciales' },
      cost: { label: 'Créditos que cuesta un giro' },
      prize: { label: 'Créditos que paga un premio' },
      topup: { label: 'Ofrecer una recarga ficticia', help: 'No se cobra dinero.' },
    },
  },
  fr: {
    name: 'Machine à sous',
    summary: 'Alignez trois symboles.',
    settings: {
      rounds: { label: 'Tours par joueur', unset: 'Sans limite' },
      startCredits: { label: 'Crédits de départ' },
      cost: { label: 'Crédits que coûte un tour' },
      prize: { label: 'Crédits que rapporte un gain' },
      topup: { label: 'Proposer une recharge fictive', help: 'Aucun argent n’est échangé.' },
    },
  },
  it: {
    name: 'Slot',
    summary: 'Allinea tre simboli.',
    settings: {
      rounds: { label: 'Giri per giocatore', unset: 'Nessun limite' },
      startCredits: { label: 'Crediti iniziali' },
      cost: { label: 'Crediti che costa un giro' },
      prize: { label: 'Crediti che paga una vincita' },
      topup: { label: 'Offri una ricarica finta', help: 'Non si usa denaro vero.' },
    },
  },
  ja: {
    name: 'スロット',
    summary: '絵柄を3つそろえる。',
    settings: {
      rounds: { label: '1人あたりのスピン回数', unset: '無制限' },
      startCredits: { label: '最初のクレジット' },
      cost: { label: '1回に使うクレジット' },
      prize: { label: '当たりでもらえるクレジット' },
      topup: { label: '模擬チャージを使えるようにする', help: '実際のお金は動きません。' },
    },
  },
  nl: {
    name: 'Fruitautomaat',
    summary: 'Krijg drie symbolen op een rij.',
    settings: {
      rounds: { label: 'Draaibeurten per speler', unset: 'Onbeperkt' },
      startCredits: { label: 'Credits bij de start' },
      cost: { label: 'Credits per draaibeurt' },
      prize: { label: 'Credits per winst' },
      topup: {
        label: 'Opwaarderen met nepgeld aanbieden',
        help: 'Er komt geen echt geld aan te pas.',
      },
    },
  },
  pl: {
    name: 'Jednoręki bandyta',
    summary: 'Ułóż trzy symbole w linii.',
    settings: {
      rounds: { label: 'Zakręcenia na gracza', unset: 'Bez limitu' },
      startCredits: { label: 'Kredyty na start' },
      cost: { label: 'Koszt zakręcenia w kredytach' },
      prize: { label: 'Kredyty za wygraną' },
      topup: { label: 'Proponuj doładowanie na niby', help: 'Bez prawdziwych pieniędzy.' },
    },
  },
  'pt-BR': {
    name: 'Caça-níquel',
    summary: 'Alinhe três símbolos.',
    attributes: { ask: 'none' },
    settings: {
      rounds: { label: 'Giros por jogador', unset: 'Sem limite' },
      startCredits: { label: 'Créditos iniciais' },
      cost: { label: 'Créditos que um giro custa' },
      prize: { label: 'Créditos que uma vitória paga' },
      topup: { label: 'Oferecer uma recarga de mentira', help: 'Nenhum dinheiro é cobrado.' },
    },
  },
  tr: {
    name: 'Şans makinesi',
    summary: 'Üç sembolü yan yana getir.',
    settings: {
      rounds: { label: 'Oyuncu başına çevirme', unset: 'Sınırsız' },
      startCredits: { label: 'Başlangıç kredisi' },
      cost: { label: 'Bir çevirmenin kredi bedeli' },
      prize: { label: 'Kazanınca verilen kredi' },
      topup: { label: 'Göstermelik kredi yükleme sun', help: 'Gerçek para kullanılmaz.' },
    },
  },
  'zh-CN': {
    name: '拉霸机',
    summary: '让三个图案连成一线。',
    settings: {
      rounds: { label: '每位玩家的转动次数', unset: '不限' },
      startCredits: { label: '初始积分' },
      cost: { label: '每次转动消耗的积分' },
      prize: { label: '每次中奖获得的积分' },
      topup: { label: '提供模拟充值', help: '不涉及真实金钱。' },
    },
  },
};
