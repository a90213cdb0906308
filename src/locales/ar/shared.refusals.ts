// Arabic, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.refusals.js';

export const texts: Translation<typeof english> = {
  refusedHint: 'على من أنشأها أن يصحّح قائمتها.',
  atEntry: 'العنصر {place} («{name}»): {reason}',
  atRow: 'الصف {place} («{name}»): {reason}',
  pairCount: 'تقبل اللعبة من {min} إلى {max} من الأزواج، وفي هذه القائمة {count}.',
  sliceCount: 'تقبل العجلة من {min} إلى {max} من الأقسام، وفي هذه القائمة {count}.',
  symbolCount: 'تقبل البكرات من {min} إلى {max} من الرموز المختلفة، وفي هذه القائمة {count}.',
  colorCount: 'تقبل اللعبة من {min} إلى {max} من الألوان المختلفة، وفي هذه القائمة {count}.',
  tooManyRows: 'الحد الأقصى لصفوف القائمة {max}. قسّم هذه القائمة.',
  tooHeavy: 'يتجاوز حجم الصور والأصوات {max} ميغابايت. احذف بعضها أو ضع عناوينها.',
  emptyEntry: 'أضف نصًا أو صورة أو صوتًا.',
  needsName: 'أضف اسمًا أو صورة.',
  longText: 'الحد الأقصى لأحرف النص {max}.',
  longCode: 'الحد الأقصى لأحرف الرمز {max}.',
  badWeight: 'اكتب فرصته رقمًا، مثل 5 أو 0.5 أو 1000.',
  needsPercent: 'اكتب فرصته نسبةً مئوية مثل البقية.',
  percentTotal: 'مجموع الفرص {total}% وليس 100%.',
  badColor: 'اختر لونًا آخر، مثل ‎#e33 أو teal.',
  badOutcome: 'اكتب نتيجته «win» أو «loss».',
  sameName: 'توجد جائزة أخرى بهذا الاسم أو المعرّف. غيّر اسم إحداهما.',
  sameLook: 'يوجد رمز سابق بالشكل نفسه. غيّر أحدهما أو أعطهما المعرّف نفسه.',
  thirdInPair: 'للزوج «{pair}» بطاقتان بالفعل.',
  noPartner: 'ليس له ما يقابله. أكمله أو احذفه.',
  bareText: 'ليس واضحًا ما المقصود بـ«{text}». ضع كل عنصر في <span> أو صف جدول خاص به.',
  crowdedRow: 'عدد عناصره {count}. أبقِ {max} فقط.',
  noWords: 'يحتاج اللغز إلى إجابتين على الأقل من {min} إلى {max} حرفًا، بلا رموز أخرى.',
  noCrossing: 'لا تشترك أي إجابتين في حرف، فلا يمكن أن تتقاطع. أضف كلمات أخرى.',
};
