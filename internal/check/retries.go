package check

import "faultline/internal/reading"

// An exchange is a call and the reading of its result, if it has one.
type exchange struct {
	call     call
	answered bool
	read     reading.Reading
}

func (e exchange) succeeded() bool { return e.answered && !e.read.Failed }

type callIdentity struct{ name, input string }

func (c call) identity() callIdentity { return callIdentity{c.name, c.input} }

// failures holds the failed calls that nothing has yet explained or mended. A word from the
// user or any call that succeeds may have done either, and empties it.
type failures map[callIdentity]exchange

// round judges calls made together, and returns the failures that stand after them.
// proof is the most that a repeat can amount to in this input.
func (c *checker) round(standing failures, exchanges []exchange, proof Level) failures {
	mended := false
	for _, e := range exchanges {
		if earlier, ok := standing[e.call.identity()]; ok {
			c.repeat(earlier, e, proof)
		}
		mended = mended || e.succeeded()
	}
	if mended || standing == nil {
		standing = failures{}
	}
	for _, e := range exchanges {
		if e.read.Failed {
			standing[e.call.identity()] = e
		}
	}
	return standing
}

func (c *checker) repeat(earlier, again exchange, proof Level) {
	failure, tool := earlier.read, again.call
	stated := failure.Stated.Retry == reading.RetryNo
	level := Warning
	switch {
	case failure.MayHaveLanded() || tool.adds() && failure.CutOff():
		if tool.onlyReads() || tool.idempotencyKey != "" && tool.idempotencyKey == earlier.call.idempotencyKey {
			return
		}
		if stated && failure.Stated.Doubtful {
			level = proof
		}
		c.report(unsafeRetry, level, tool.at, "%s is called again, unchecked, though the last call may have taken effect", quote(tool.name))
	case again.succeeded(), failure.Retry != reading.RetryNo && failure.Category != reading.Validation, !stated && failure.Wait > 0:
	case failure.Category == reading.Transient:
		c.report(futileRetry, Note, tool.at, "%s is called again, though its result said that retrying is used up", quote(tool.name))
	default:
		if stated {
			level = proof
		}
		c.report(futileRetry, level, tool.at, "%s is called again with the same input after it was refused for good", quote(tool.name))
	}
}
