import { adoptSettings } from '#common/firm/current';
import { startingSettings } from '#common/firm/settings';

// Runs before each file. A worker keeps its modules, so the firm would otherwise be as the last file's app left it.
adoptSettings(startingSettings);
