import { type ReactNode, useEffect, useRef } from 'react';
import { botCheckFailed, chatLimits } from '#common/chat/rules';
import { Button } from '../../../ui/site/button';
import { RecaptchaNotice } from '../../../ui/site/recaptcha-notice';
import type { ChatMachine, ChatState } from './chat-machine';
import classes from './start-form.module.css';

const FIELDS = [
  { name: 'name', label: 'Your name', type: 'text', maxLength: chatLimits.nameLength },
  { name: 'email', label: 'Your email', type: 'email', maxLength: chatLimits.emailLength },
];

interface Props {
  chat: ChatMachine;
  state: ChatState;
  online: boolean;
}

export function StartForm({ chat, state: { phase, problem }, online }: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const busy = phase === 'starting';
  const offersVerification = problem?.code === botCheckFailed().code || problem?.code.startsWith('VERIFICATION');

  useEffect(() => {
    const field = problem ? problem.field : 'name';
    if (field) form.current?.querySelector<HTMLElement>(`[name="${field}"]`)?.focus();
  }, [problem]);

  function start(verify: boolean): void {
    const typed = new FormData(form.current ?? undefined);
    void chat.start({ name: typed.get('name') as string, email: typed.get('email') as string }, verify);
  }

  return (
    <form
      ref={form}
      className={classes.sheet}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        start(false);
      }}
    >
      <h3>What would you like to know?</h3>
      <p>Ask about our services, prices or deadlines. A chat lasts up to five minutes.</p>
      {FIELDS.map(({ label, ...input }) => (
        <div key={input.name} className={classes.field}>
          <label htmlFor={`chat-${input.name}`}>{label}</label>
          <input
            {...input}
            id={`chat-${input.name}`}
            autoComplete={input.name}
            required
            readOnly={busy}
            aria-invalid={problem?.field === input.name}
            aria-describedby={problem?.field === input.name ? 'chat-problem' : undefined}
          />
          {problem?.field === input.name && <p id="chat-problem">{problem.message}</p>}
        </div>
      ))}
      <Button type="submit" disabled={!online} aria-disabled={busy}>
        {busy ? 'Starting...' : 'Start Chat'}
      </Button>
      {offersVerification && (
        <div className={classes.verify}>
          <p>Our check sometimes stops real people. A quick automatic test will let you in.</p>
          <Button variant="outline" size="small" disabled={!online} aria-disabled={busy} onClick={() => start(true)}>
            Verify That I’m Human
          </Button>
          <RecaptchaNotice />
        </div>
      )}
      <p className={classes.smallPrint}>
        The assistant is automated and gives no personal advice. Our team receives the transcript, so leave out your SIN
        and account numbers.{' '}
        <a href="/privacy-policy" target="_blank" rel="noopener">
          Privacy Policy
        </a>
      </p>
    </form>
  );
}
