import { CODE_REQUIRED } from '#common/calculator-access';

export interface GateProblem {
  title: string;
  message: string;
  detail?: string;
}

export const INVALID_EMAIL: GateProblem = { title: 'Invalid email', message: 'Please enter a valid email address.' };
export const REQUEST_FAILED: GateProblem = {
  title: 'Error',
  message: 'Failed to send access request. Please try again.',
};
export const NO_CODE: GateProblem = { title: 'Code required', message: CODE_REQUIRED };

export const verificationFailed = (message: string): GateProblem => ({ title: 'Verification failed', message });
