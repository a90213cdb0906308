// What several games use, for other people's games as well.
export {
  asId,
  faultInExtras,
  tidyAnswer,
  withCoupon,
  type AnswerExtras,
  type Refusal,
} from './rules/answer.js';
export { facesOption, type Face, type FaceInput } from './rules/faces.js';
export type { Entry, OwnFields, Player } from './rules/entry.js';
export type { Markup, MarkupElement } from './rules/markup.js';
export type { PhoneRule } from './rules/player.js';
export { drawByChance } from './rules/weighted-draw.js';
export { fetched } from '../loading/fetched.js';
export { Loader } from '../loading/loader.js';
export type { OnDemand } from '../loading/on-demand.js';
export { PromotionStore, type PromotionTypes } from './store/promotion-store.js';
export {
  RemoteSpin,
  resolverOption,
  type Resolver,
  type SpinRequest,
} from './store/remote-spin.js';
export { SignUp, signUpOptions } from './store/sign-up.js';
export { readChildrenAsFaces } from './view/child-faces.js';
export type { ReadingOptions } from './view/children/reading.js';
export { faceName, FaceView } from './view/face.js';
export { faceStyles } from './view/face.styles.js';
export { NativePrompts, promptsOption, type NativePrompt } from './view/native-prompts.js';
export { PromotionController } from './promotion-controller.js';
export { PromotionElement } from './view/promotion-element.js';
export { SignUpForm, type SignUpKey } from './view/sign-up-form.js';
