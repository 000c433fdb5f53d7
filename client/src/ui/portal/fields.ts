import { PASSWORD_MIN_LENGTH, PASSWORD_MIN_LENGTH_TWO_STEP } from '#common/validation/account';

export const EMAIL_FIELD = {
  type: 'email',
  autoCapitalize: 'none',
  autoCorrect: 'off',
  spellCheck: false,
  required: true,
  withAsterisk: false,
} as const;

export const NEW_PASSWORD_FIELD = {
  autoComplete: 'new-password',
  description: `At least ${PASSWORD_MIN_LENGTH} characters. A few unrelated words work well.`,
  required: true,
  withAsterisk: false,
} as const;

/** For someone who may have two-step sign-in. */
export const CHANGED_PASSWORD_FIELD = {
  ...NEW_PASSWORD_FIELD,
  description: `At least ${PASSWORD_MIN_LENGTH} characters, or ${PASSWORD_MIN_LENGTH_TWO_STEP} with two-step sign-in. A few unrelated words work well.`,
} as const;
