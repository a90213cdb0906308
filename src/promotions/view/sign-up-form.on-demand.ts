import { onDemand } from '../../loading/on-demand.js';
import * as signUpForm from './sign-up-form.js';

export const signUpFormModule = onDemand('sign-up', signUpForm);
