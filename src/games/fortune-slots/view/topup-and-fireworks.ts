// What a machine can do without until it has been spun, or its top-up is asked for.
export { paintFireworks } from '../../../design/fireworks-painter.js';
export { TopupDialog } from './topup-dialog.js';
export { topupStyles } from './topup-dialog.styles.js';
