import { Refusal } from '../../platform/refusal';

export const invalid = (field: string, message: string): Refusal =>
  new Refusal({ code: 'INVALID_INPUT', field, message });
