import { type ComponentProps, type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { firm } from '#common/firm/current';
import { Button } from '../button';
import { RecaptchaNotice } from '../recaptcha-notice';
import classes from './form.module.css';
import type { SiteForm } from './use-form';

interface Props extends ComponentProps<'form'> {
  form: SiteForm;
  submitLabel: string;
  busyLabel: string;
  smallPrint?: ReactNode;
}

const never = (): (() => void) => () => undefined;

const otherWays = (): string => `call ${firm.phone.display} or write to ${firm.email}`;

export function Form({ form, submitLabel, busyLabel, smallPrint, children, ...props }: Props): ReactNode {
  // A disabled button stops Enter too, so nothing is submitted before there is code to send it. Should something
  // submit it all the same, `post` keeps the text out of the address.
  const live = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const button = useRef<HTMLButtonElement>(null);
  const wasBusy = useRef(false);

  // A button loses the focus when it is disabled.
  useEffect(() => {
    if (wasBusy.current && document.activeElement === document.body) button.current?.focus({ preventScroll: true });
    wasBusy.current = form.busy;
  }, [form.busy]);

  return (
    <form method="post" noValidate className={classes.form} onSubmit={form.submit} {...props}>
      {children}
      <noscript className={classes.failure}>{`This form needs JavaScript. Please ${otherWays()}.`}</noscript>
      {form.failure && (
        <p className={classes.failure}>
          <strong>{form.failure}</strong> What you typed is still here. You can also {otherWays()}.
        </p>
      )}
      {form.hasUnsentChanges && (
        <p role="status" className={classes.unsent}>
          <strong>That went without your latest changes.</strong> They are still here, if you want to send them too.
        </p>
      )}
      <Button ref={button} type="submit" disabled={!live || form.busy}>
        {form.busy ? busyLabel : submitLabel}
      </Button>
      <div className={classes.smallPrint}>
        <p>{smallPrint}</p>
        <RecaptchaNotice />
      </div>
    </form>
  );
}

/** Two fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.row}>{children}</div>;
}
