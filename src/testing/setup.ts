import fc from 'fast-check';

// Every property test tries the same cases on every run.
fc.configureGlobal({ seed: 12340 });
