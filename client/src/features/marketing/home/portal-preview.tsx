import { Check, Clock, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { FieldPattern } from '../../../ui/art/field-pattern';
import { Mark } from '../../../ui/art/mark';
import { ButtonLink } from '../../../ui/site/button';
import { Band, Eyebrow } from '../../../ui/site/section';
import { TickList } from '../../../ui/site/tick-list';
import classes from './portal-preview.module.css';

const SAMPLE_FILES = [
  { name: 'Fuel receipt.jpg', received: false },
  { name: 'Parts invoice.pdf', received: false },
  { name: 'Bank statement.pdf', received: true },
  { name: 'Timesheets.xlsx', received: true },
];

function Phone(): ReactNode {
  return (
    <div
      className={classes.picture}
      role="img"
      aria-label="A sample of the portal on a phone with no signal: two files are saved on the device and two have been received."
    >
      <FieldPattern seed="harvest" className={classes.fields} />
      <div className={classes.phone} aria-hidden="true">
        <div className={classes.bar}>
          <Mark size={20} /> Your files <small>No signal</small>
        </div>
        {SAMPLE_FILES.map(({ name, received }) => (
          <div key={name} className={classes.file}>
            <FileText size={22} strokeWidth={1.4} />
            <div>
              {name}
              <small data-received={received}>
                {received ? <Check size={13} /> : <Clock size={13} />}
                {received ? 'Received' : 'Saved on this device'}
              </small>
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

export function PortalPreview(): ReactNode {
  return (
    <Band ground="night">
      <section className={classes.layout}>
        <div className={classes.words}>
          <Eyebrow>Client portal</Eyebrow>
          <h2>Send a receipt from where there’s no signal</h2>
          <p>
            Take the photo at the pump, the job site or the back of the field, and upload it to the portal as usual. It
            waits on your phone, and goes when you next have the portal open with a signal.
          </p>
          <TickList
            items={[
              'Installs on your phone, with no app store',
              'Shows when each document has reached us',
              'Encrypted on the way and in storage',
              'Included in every plan',
            ]}
          />
          <ButtonLink to="/client-portal" variant="text" reloadDocument>
            Client Sign-In
          </ButtonLink>
        </div>
        <Phone />
      </section>
    </Band>
  );
}
