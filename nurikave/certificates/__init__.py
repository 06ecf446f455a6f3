"""Making certificates, and in `verifier`, which imports none of that, checking them."""
