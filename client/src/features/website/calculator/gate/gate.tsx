import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { Link } from 'react-router';
import { ACCESS_CODE_LENGTH } from '#common/calculator-access';
import { firm } from '#common/firm/current';
import { normaliseCode } from '#common/text';
import { Button } from '../../../../ui/site/button';
import { RecaptchaNotice } from '../../../../ui/site/recaptcha-notice';
import { Eyebrow } from '../../../../ui/site/section';
import { TickList } from '../../../../ui/site/tick-list';
import { GateForm } from './gate-form';
import classes from './gate.module.css';
import { type GateProblem, INVALID_EMAIL, NO_CODE, REQUEST_FAILED, verificationFailed } from './problems';

const OFFERS = [
  'Salary, dividend and fee compared, to the cent',
  'The cheapest mix for the cash you need',
  'Every figure worked out line by line',
  'An employee or contractor checklist',
  'Private: the amounts you enter stay on your device',
];

const NOT_LOADED = verificationFailed('Check your connection, reload the page and try again.');

function watchHash(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function Gate({ onVerified }: { onVerified: () => Promise<void> }): ReactNode {
  // The mail that carries a code links to #code, which prerendered HTML cannot know.
  const cameWithCode = useSyncExternalStore(
    watchHash,
    () => location.hash === '#code',
    () => false,
  );
  const [chosen, choose] = useState<'email' | 'code'>();
  const [sentFor, setSentFor] = useState<string>();
  const step = chosen ?? (cameWithCode ? 'code' : 'email');

  async function request(typed: string): Promise<GateProblem | null> {
    if (!typed.includes('@')) return INVALID_EMAIL;
    const api = await import('./gate-api').catch(() => null);
    const problem = api ? await api.requestAccess(typed) : REQUEST_FAILED;
    if (problem) return problem;
    setSentFor(typed.trim());
    choose('code');
    return null;
  }

  async function verify(code: string): Promise<GateProblem | null> {
    if (code === '') return NO_CODE;
    const api = await import('./gate-api').catch(() => null);
    const problem = api ? await api.verifyCode(code) : NOT_LOADED;
    if (!problem) await onVerified();
    return problem;
  }

  return (
    <div className={classes.gate} data-ground="sky">
      <div className={classes.words}>
        <Eyebrow>For {firm.address.province} owners</Eyebrow>
        <h1>Calculator Access</h1>
        <p>See what each way of paying yourself from your corporation really costs. It is free, with a code from us.</p>
      </div>
      <div className={classes.card}>
        <p className={classes.step}>Step {step === 'email' ? 1 : 2} of 2</p>
        {step === 'email' ? (
          <>
            <h2>Ask for a code</h2>
            <p>Someone at the firm will email you one during office hours.</p>
            <GateForm
              key="email"
              label="Email address"
              field={{ type: 'email', autoComplete: 'email', defaultValue: sentFor }}
              takesFocus={chosen !== undefined}
              action="Request Access"
              busyAction="Sending..."
              onSubmit={request}
            />
            <Button variant="text" onClick={() => choose('code')}>
              I already have a code
            </Button>
            <small>
              We use your address to send the code and follow up, as our{' '}
              <Link to="/privacy-policy">Privacy Policy</Link> says. It joins no mailing list.
            </small>
            <RecaptchaNotice />
          </>
        ) : (
          <>
            <h2>Enter your code</h2>
            <p role="status">
              {sentFor
                ? `Request sent. We will email a code to ${sentFor} during office hours.`
                : `It has ${ACCESS_CODE_LENGTH} characters, and is in the email we sent you.`}
            </p>
            <GateForm
              key="code"
              label="Access code"
              field={{
                className: classes.code,
                autoComplete: 'one-time-code',
                autoCapitalize: 'characters',
                autoCorrect: 'off',
                spellCheck: false,
                onInput: ({ currentTarget }) => tidyCode(currentTarget),
              }}
              takesFocus
              action="Verify & Access Calculator"
              busyAction="Verifying..."
              onSubmit={(typed) => verify(normaliseCode(typed))}
            />
            <Button variant="text" onClick={() => choose('email')}>
              Back to Email Entry
            </Button>
            <small>
              No code yet? Call <a href={`tel:${firm.phone.dial}`}>{firm.phone.display}</a>.
            </small>
          </>
        )}
      </div>
      <div className={classes.offers}>
        <TickList items={OFFERS} ruled />
      </div>
    </div>
  );
}

/** In place of `maxLength`, which would cut a code pasted with spaces before they could be dropped. */
function tidyCode(input: HTMLInputElement): void {
  const code = normaliseCode(input.value).slice(0, ACCESS_CODE_LENGTH);
  // Case is left to the style sheet, because setting the value moves the caret.
  if (code !== input.value.toUpperCase()) input.value = code;
}
