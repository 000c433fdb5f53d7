import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { type FirmFields, type Section, SECTIONS } from '#common/firm/fields';
import { FirmSettingsDocument, type FirmSettingsQuery } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { Loaded } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { Panel } from '../../../ui/portal/panel';
import { BillingFields } from './billing-fields';
import { DetailsFields } from './details-fields';
import { LookFields } from './look-fields';
import { OfficeFields } from './office-fields';
import { PagesFields } from './pages-fields';
import { PlansFields } from './plans-fields';
import { type FieldsProps, SettingsForm } from './settings-form';
import classes from './settings.module.css';
import { TestimonialsFields } from './testimonials-fields';

const SCREENS: Record<Section, [string, (props: FieldsProps) => ReactNode]> = {
  details: ['Firm', DetailsFields],
  office: ['Office and hours', OfficeFields],
  look: ['Logo and colour', LookFields],
  plans: ['Plans', PlansFields],
  billing: ['Taxes and payment', BillingFields],
  testimonials: ['Testimonials', TestimonialsFields],
  pages: ['Pages', PagesFields],
};

const sections = Object.keys(SCREENS) as Section[];

/** Without the names of types that the cache adds, which an input may not have. */
const asFields = (firm: FirmSettingsQuery['firm']): FirmFields =>
  JSON.parse(JSON.stringify(firm, (key, value) => (key === '__typename' ? undefined : value)));

export function SettingsPanel(): ReactNode {
  const query = useLiveQuery(FirmSettingsDocument, {});
  const [asked] = useParam('section');
  const current = sections.find((section) => section === asked) ?? 'details';
  const toFix = (section: Section): string[] =>
    (query.data?.settingsToFix ?? [])
      .filter(({ field }) => SECTIONS[section].some((own) => own === field))
      .map(({ problem }) => problem);
  const tab = useRef<HTMLAnchorElement>(null);
  // On a phone the row of sections scrolls.
  useEffect(() => void tab.current?.scrollIntoView({ block: 'nearest', inline: 'center' }), [current]);

  return (
    <Panel
      title="Settings"
      description="A save reaches the website, mail and the assistant at once. Invoices already issued stay as they are."
      actions={
        <a href="/" target="_blank" rel="noreferrer">
          View the website
        </a>
      }
    >
      <nav className={classes.sections} aria-label="Settings">
        {sections.map((section) => (
          <Link
            key={section}
            ref={section === current ? tab : undefined}
            to={adminPath('settings', { section })}
            aria-current={section === current ? 'page' : undefined}
          >
            {SCREENS[section][0]}
            {toFix(section).length > 0 && (
              <span className={classes.count}>
                {toFix(section).length}
                <span className="visually-hidden"> to check</span>
              </span>
            )}
          </Link>
        ))}
      </nav>
      <Loaded query={query} what="settings">
        {({ firm }) => (
          <div className={classes.section} data-wide={current === 'plans' || undefined}>
            {toFix(current).length > 0 && (
              <Notice tone="waiting" title="Check before you go live">
                <ul className={classes.problems}>
                  {toFix(current).map((problem) => (
                    <li key={problem}>{problem}</li>
                  ))}
                </ul>
              </Notice>
            )}
            <SettingsForm key={current} section={current} stored={asFields(firm)} Fields={SCREENS[current][1]} />
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
