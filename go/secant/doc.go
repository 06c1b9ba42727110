// Package secant does elliptic-curve work in batches, on GPUs and CPUs. It wraps libsecant, whose headers give each
// operation's rules in full.
//
// A call returns nil only if it ran and every item is valid. If some are not, the error is a *Rejected with a verdict
// for each, and the outputs of the valid ones are good. After any other error, outputs mean nothing.
//
// Goroutines may share every object, and may close them in any order: Close waits for the calls that use the object,
// and later ones return ErrClosed. Nothing is freed without Close.
package secant
