/** A component test holds this to the outbox's own list, which loads only in a browser. The run must then do each. */
export const KINDS_IN_THE_RUN = [
  'file',
  'message',
  'answer',
  'question',
  'finish',
  'withdrawal',
  'doubt-answer',
  'profile',
  'messages-read',
  'reminder-read',
];
