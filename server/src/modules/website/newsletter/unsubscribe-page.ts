import { brandColour } from '#common/firm/colour';
import { firm, mailingAddress } from '#common/firm/current';
import { escape } from '#common/html';

type State = 'confirm' | 'done' | 'unknown';

const pages = (): Record<State, { heading: string; text: string }> => ({
  confirm: {
    heading: 'Leave our newsletter?',
    text: 'We will stop sending it to the address that received this link. Mail about your own account is not affected.',
  },
  done: {
    heading: 'You are unsubscribed',
    text: 'We will not send you the newsletter again. If you change your mind, the form is at the foot of every page of our site.',
  },
  unknown: {
    heading: 'This link is not complete',
    text: `Mail programs sometimes cut a long link short. Copy all of it and try again, or write to ${firm.email} and we will take you off the list.`,
  },
});

// The theme's values are repeated, so that the page needs no script and no file from the client's build.
const style = (): string => `
body{margin:0;background:#faf8f2;color:#14232b;font:17px/1.6 system-ui,sans-serif}
header,main,footer{padding:24px max(20px,50% - 290px)}
header{border-bottom:4px solid #d9a93f;background:${brandColour()};color:#faf8f2;font:22px Georgia,serif}
main{padding-block:56px}
h1{margin:0;font:36px/1.15 Georgia,serif}
button{margin-block:12px;padding:14px 24px;border:0;border-radius:3px;background:${brandColour()};color:#fff;font:600 16px system-ui,sans-serif;cursor:pointer}
a{color:#1f5a7a}
footer{border-top:1px solid #d9d5c7;color:#4a5a61;font-size:14px}`;

export function unsubscribePage(state: State): string {
  const { heading, text } = pages()[state];
  const name = escape(firm.name);
  // With no action, the form posts to the page's own address, token included.
  const form = '<form method="post"><button name="List-Unsubscribe" value="One-Click">Unsubscribe</button></form>';
  return `<!doctype html>
<html lang="en-CA"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="robots" content="noindex"><link rel="icon" href="/icon.svg"><title>${heading} | ${name}</title><style>${style()}</style></head>
<body><header>${name}</header>
<main><h1>${heading}</h1><p>${escape(text)}</p>${state === 'confirm' ? form : ''}<p><a href="/">Return to Home</a></p></main>
<footer>${escape(`${mailingAddress()} · ${firm.phone.display}`)}</footer></body></html>`;
}
