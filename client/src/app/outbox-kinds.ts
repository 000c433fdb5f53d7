import { doubtKind } from '../features/documents/reading/doubt-kind';
import { shotKind } from '../features/documents/scanner/shot';
import { fileKind } from '../features/documents/sending/file-kind';
import { withdrawalKind } from '../features/documents/withdrawal-kind';
import { profileKind } from '../features/identity/profile/profile-kind';
import { reminderReadKind } from '../features/messages/reminders/reminder-read-kind';
import { messageKind, messagesReadKind } from '../features/messages/threads/kinds';
import { answerKind, finishKind, questionKind } from '../features/returns/kinds';
import type { Kind } from '../lib/outbox/kind';

/** Everything that the outbox can send, in the page and in the service worker. */
export const kinds: Kind[] = [
  fileKind,
  shotKind,
  messageKind,
  answerKind,
  questionKind,
  finishKind,
  withdrawalKind,
  doubtKind,
  profileKind,
  messagesReadKind,
  reminderReadKind,
];
