import { onDemand } from '../../loading/on-demand.js';
import * as coupon from './coupon.js';

export const couponModule = onDemand('coupons', coupon);
