// What a machine can do without until it has been spun, or its top-up is asked for.
export { paintFireworks } from '../../design/fireworks-painter.js';
export { TopupDialog } from './view/topup-dialog.js';
export { topupStyles } from './view/topup-dialog.styles.js';
