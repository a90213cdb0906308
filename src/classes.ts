export { css, html, nothing, svg } from 'lit';
export { define } from './design/define.js';
export type { EndingLook, MarkLook } from './features/ending/look.js';
export type { Stats } from './features/history/log.js';
export type { ErrorCode, GameEvent, GameEventMap } from './engine/events.js';
export {
  controllerOf,
  GameController,
  type Controller,
  type GameConfig,
  type GameHost,
} from './element/game-controller.js';
export { GameElement } from './element/game-element.js';
export { registerLocale, type Locale } from './language/locale-registry.js';
export type { Dictionaries, Message, Messages } from './language/messages.js';
export { oneOf, refuse, text, toggle, wholeNumber, type Option } from './engine/options.js';
export type { GameRecord } from './engine/record.js';
export type * from './engine/rules.js';
export { RovingFocus } from './element/accessibility/roving-focus.js';
export { button, type Button } from './design/button.js';
export { Fireworks } from './design/fireworks.js';
export { FlipCard } from './design/flip-card.js';
export { PlayingCard } from './design/playing-card.js';
export { Popup } from './design/popup.js';
export { readout } from './design/readout.js';
export type { Properties } from './design/configurable-element.js';
export type { Config, ValuesOf } from './engine/options.js';
export type { Wording } from './language/messages.js';
export type { Admission, GameDefinition, Played } from './store/definition.js';
export { GameStore } from './store/game-store.js';
export type { Step } from './store/timeline.js';
export {
  asId,
  faultInExtras,
  tidyAnswer,
  type AnswerExtras,
  type Refusal,
} from './promotions/rules/answer.js';
export { facesOption, type Face, type FaceInput } from './content/rules/faces.js';
export type { Entry, OwnFields, PhoneRule, Player } from './promotions/rules/entry.js';
export type { Markup, MarkupElement } from './content/rules/markup.js';
export { award, drawByChance, NO_AWARDS, type Awards } from './promotions/rules/prizes.js';
export { fetched } from './loading/fetched.js';
export { Loader } from './loading/loader.js';
export type { OnDemand } from './loading/on-demand.js';
export { PromotionStore, type PromotionTypes } from './promotions/store/promotion-store.js';
export {
  RemoteSpin,
  resolverOption,
  type Resolver,
  type SpinRequest,
} from './promotions/store/remote-spin.js';
export { SignUp, signUpOptions } from './promotions/store/sign-up.js';
export { readChildrenAsFaces } from './content/watch-children.js';
export type { ReadingOptions } from './content/children/reading.js';
export { faceName } from './content/rules/faces.js';
export { FaceView } from './content/view/face.js';
export { faceStyles } from './content/view/face.styles.js';
export { NativePrompts, type NativePrompt } from './element/native-prompts.js';
export { promptsOption } from './element/prompts-option.js';
export { PromotionElement } from './promotions/element.js';
export { SignUpForm, type SignUpKey } from './promotions/view/sign-up-form.js';
export * from './entries/catalog/classes.js';
export type { WholeLocale } from './locales/locale.js';
export type { ItemInput as Item } from './content/rules/items.js';
export { StudyElement } from './study/element.js';
export { judgeTyped, rightFor } from './study/rules/answers.js';
export type { Question } from './study/rules/list.js';
export type { Report } from './study/rules/report.js';
export { studyRules } from './study/rules/study-rules.js';
export type { StudyGame, StudyTurn, StudyTypes } from './study/rules/types.js';
export { wrongOptions } from './study/rules/wrong-options.js';
export { StudyStore } from './study/store/study-store.js';
