export const reminderTypeLabels = {
  GENERAL: 'General',
  DOCUMENT_REQUEST: 'Document Request',
  DEADLINE: 'Deadline',
  MEETING: 'Meeting',
  PAYMENT: 'Payment',
} as const;

export type ReminderType = keyof typeof reminderTypeLabels;
export const reminderTypes = Object.keys(reminderTypeLabels) as [ReminderType, ...ReminderType[]];

export const REMINDER_LENGTH = 2000;
export const REMINDER_INCOMPLETE = 'Please select a client and enter a message.';
