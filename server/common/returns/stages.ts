/** In order. An owner can change `name`, which only staff see. `plain` is what the client is told. */
export const stages = {
  WAITING: { name: 'Waiting for the client', plain: 'We need your documents before we can start.' },
  READY: { name: 'Ready', plain: 'We have what we need, and it is in line to be prepared.' },
  PREPARING: { name: 'Preparing', plain: 'We are preparing it.' },
  REVIEW: { name: 'Review', plain: 'It is prepared, and we are checking it.' },
  SIGNATURE: { name: 'Signature', plain: 'It is prepared, and we will file it once it is signed.' },
  PAYMENT: { name: 'Payment', plain: 'We will file it once our invoice is paid.' },
  READY_TO_FILE: { name: 'Ready to file', plain: 'We will file it shortly.' },
  FILED: { name: 'Filed', plain: 'We have filed it.' },
  ASSESSED: { name: 'Assessed', plain: 'It has been filed and assessed.' },
  NOT_FILING: { name: 'Not filing', plain: 'We are not filing this one.' },
} as const;

export type Stage = keyof typeof stages;

export const allStages = Object.keys(stages) as Stage[];

/** Those in which the firm still has work to do. */
export const openStages: Stage[] = allStages.slice(0, allStages.indexOf('FILED'));

/** It has gone to the client, so a checklist that was left open no longer holds it up. */
export const deliveredStages: Stage[] = ['SIGNATURE', 'PAYMENT', 'READY_TO_FILE'];

export const isOpen = (stage: Stage): boolean => openStages.includes(stage);

export const isFiled = (stage: Stage): boolean => stage === 'FILED' || stage === 'ASSESSED';
