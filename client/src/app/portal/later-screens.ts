// A client's screens, apart from the dashboard. They make one script, which is loaded once the first screen is up.
export { MyInvoices } from '../../features/billing/my-invoices';
export { AcceptPage } from '../../features/identity/sign-in/accept-page';
export { ForgotPage } from '../../features/identity/sign-in/forgot-page';
export { ResetPage } from '../../features/identity/sign-in/reset-page';
export { MyMessages } from '../../features/messages/threads/my-messages';
export { Enrolment } from './enrolment';
export { FilesTab } from './files-tab';
export { ProfileTab } from './profile-tab';
export { RequestsTab } from './requests-tab';
export { SignIn } from './sign-in';
export { SignTab } from './sign-tab';
