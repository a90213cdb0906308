// Dutch, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.refusals.js';

export const texts: Translation<typeof english> = {
  refusedHint: 'De maker moet de lijst verbeteren.',
  atEntry: 'Item {place} (‘{name}’): {reason}',
  atRow: 'Rij {place} (‘{name}’): {reason}',
  pairCount: 'Het spel werkt met {min} tot {max} paren, en deze lijst heeft er {count}.',
  sliceCount: 'Het rad werkt met {min} tot {max} vakken, en deze lijst heeft er {count}.',
  symbolCount:
    'De rollen werken met {min} tot {max} verschillende symbolen, en deze lijst heeft er {count}.',
  colorCount:
    'Het spel werkt met {min} tot {max} verschillende kleuren, en deze lijst heeft er {count}.',
  tooManyRows: 'Een lijst mag hoogstens {max} rijen hebben. Splits deze op.',
  tooHeavy:
    'De afbeeldingen en geluiden zijn samen groter dan {max} MB. Verwijder er een paar of geef hun adres op.',
  emptyEntry: 'Geef een tekst, een afbeelding of een geluid op.',
  needsName: 'Geef een naam of een afbeelding op.',
  longText: 'Een tekst mag hoogstens {max} tekens hebben.',
  longCode: 'Een code mag hoogstens {max} tekens hebben.',
  badWeight: 'Schrijf de kans als getal, zoals 5, 0,5 of 1000.',
  needsPercent: 'Schrijf de kans in %, net als de andere.',
  percentTotal: 'De kansen zijn samen {total}%, niet 100%.',
  badColor: 'Kies een andere kleur, zoals #e33 of teal.',
  badOutcome: 'Schrijf de uitkomst als ‘win’ of ‘loss’.',
  sameName: 'Een andere prijs heeft deze naam of id al. Geef een van beide een andere naam.',
  sameLook: 'Een eerder symbool ziet er hetzelfde uit. Verander er een of geef beide dezelfde id.',
  thirdInPair: 'Het paar ‘{pair}’ heeft al twee kaarten.',
  noPartner: 'De andere helft van het paar ontbreekt. Vul die in of verwijder het item.',
  bareText: 'Het is niet duidelijk wat ‘{text}’ is. Zet elk item in een eigen <span> of tabelrij.',
  crowdedRow: 'Er staan {count} items in. Houd er maar {max} over.',
  noWords:
    'Een puzzel heeft minstens twee antwoorden van {min} tot {max} letters nodig, zonder andere tekens.',
  noCrossing:
    'De antwoorden hebben geen letter gemeen en kunnen elkaar niet kruisen. Voeg woorden toe.',
};
