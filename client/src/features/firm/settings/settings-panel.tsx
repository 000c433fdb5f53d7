import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type FirmField, type FirmFields, firmLabels, type Section, SECTIONS } from '#common/firm/fields';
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
import { UploadsFields } from './uploads-fields';

const SCREENS: Record<Section, [string, (props: FieldsProps) => ReactNode]> = {
  details: ['Firm', DetailsFields],
  office: ['Office', OfficeFields],
  look: ['Branding', LookFields],
  plans: ['Plans', PlansFields],
  billing: ['Taxes and payment', BillingFields],
  testimonials: ['Testimonials', TestimonialsFields],
  pages: ['Pages', PagesFields],
  uploads: ['Uploads', UploadsFields],
};

const sections = Object.keys(SCREENS) as Section[];

/** Without the names of types that the cache adds, which an input may not have. */
const asFields = (firm: FirmSettingsQuery['firm']): FirmFields =>
  JSON.parse(JSON.stringify(firm, (key, value) => (key === '__typename' ? undefined : value)));

type ToFix = FirmSettingsQuery['settingsToFix'][number];

/** The sample values are in the form below, so their names are enough. */
function inWords(found: ToFix[]): string {
  const names = found.flatMap(({ kind, field }) => (kind === 'sample' ? firmLabels[field as FirmField] : []));
  const others = found.flatMap(({ kind, problem }) => (kind === 'sample' ? [] : problem));
  return [...(names.length > 0 ? [`Still the sample’s: ${[...new Set(names)].join(', ')}.`] : []), ...others].join(' ');
}

export function SettingsPanel(): ReactNode {
  const query = useLiveQuery(FirmSettingsDocument, {});
  const [asked] = useParam('section');
  const current = sections.find((section) => section === asked) ?? 'details';
  const toFix = (section: Section): ToFix[] =>
    (query.data?.settingsToFix ?? []).filter(({ field }) => SECTIONS[section].some((own) => own === field));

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
            to={adminPath('settings', { section })}
            aria-current={section === current ? 'page' : undefined}
          >
            {SCREENS[section][0]}
            {toFix(section).length > 0 && (
              <span className={classes.count}>
                {new Set(toFix(section).map(({ field }) => field)).size}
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
                {inWords(toFix(current))}
              </Notice>
            )}
            <SettingsForm key={current} section={current} stored={asFields(firm)} Fields={SCREENS[current][1]} />
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
