/** The words of a text, as a union. */
type Words<Text> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Text;

/** The keys of version 0.1.0. Programs are typed against them, so this list never changes. */
export interface FirstKeys {
  shared: Words<'round roundOf roundsWon copy copied restart limit required'>;
  'parrot-memory':
    | Words<'title moves time clock intro howMany countHint first second match miss won took'>
    | Words<'score againQuestion againHint yes no again down up matched picture pirate chef'>
    | Words<'painter rocker dj unicorn samba'>;
  'color-guess':
    | Words<'title score triesLeft find choose right wrong lost newColors skip next hit miss'>
    | Words<'redChannel greenChannel blueChannel hueChannel saturationChannel lightnessChannel'>
    | Words<'higher lower same colorName greyName veryDark dark medium light veryLight greyish'>
    | Words<'soft vivid red orange brown yellow olive lime green turquoise azure blue purple'>
    | Words<'magenta pink grey'>;
  'blackjack-table':
    | Words<'title welcome askDeal askHit dealing computerPlays win loss tie left loading'>
    | Words<'loadFailed deal leave comeBack hit stand retry player computer bust wins losses ties'>
    | Words<'cardsOf simpleMotto simpleRule classicMotto classicRule highAces card faceDown ace'>
    | Words<'jack queen king spades hearts diamonds clubs chips chipCount betIs addChip clearBet'>
    | Words<'dealFor askBet askPlay askPlayHand askInsurance noNatural insuranceLost'>
    | Words<'insurancePays reshuffled broke freshStart double split surrender insure decline hand'>
    | Words<'soft natural surrendered handWon handLost handTied casinoMotto standsOn17 hitsSoft17'>
    | Words<'insuranceRule decks infiniteDeck betLimits lateSurrender noDoubleAfterSplit hint'>
    | Words<'chart accuracy bestIs wasBest wasNotBest mistakeCost rightOf valuesNote chartNote'>
    | Words<'fallbackNote orElse hardTotals softTotals pairs yourHand hitMark standMark'>
    | Words<'doubleMark splitMark surrenderMark'>;
  'fortune-slots':
    | Words<'title credits marquee marqueeNoCredits invite name phone signUp nameMissing'>
    | Words<'nameSingle nameLetters nameLong phoneMissing phoneDigits phoneLength phoneArea'>
    | Words<'phoneMobile phoneRange welcome goodLuck spin ready notReady spinning won'>
    | Words<'wonNoCredits lost failed broke brokeTopup reels symbol odds payLines chance payback'>
    | Words<'remoteOdds topup simulation pix pixCode copyCode add balance close'>;
}
