import { answerDetails, fillDetails } from '#common/chat/details';

export const details = (): Map<string, string> => answerDetails(location.origin);

/** As a visitor reads it. */
export const filled = (text: string): string => fillDetails(text, details());
