import { fileKind } from '../features/files/sending/file-kind';
import { withdrawalKind } from '../features/files/withdrawal-kind';
import { messageKind, messagesReadKind } from '../features/messages/kinds';
import { profileKind } from '../features/profile/profile-kind';
import { reminderReadKind } from '../features/reminders/reminder-read-kind';
import { answerKind, finishKind } from '../features/requests/kinds';
import type { Kind } from '../lib/outbox/kind';

/** Everything that the outbox can send, in the page and in the service worker. */
export const kinds: Kind[] = [
  fileKind,
  messageKind,
  answerKind,
  finishKind,
  withdrawalKind,
  profileKind,
  messagesReadKind,
  reminderReadKind,
];
