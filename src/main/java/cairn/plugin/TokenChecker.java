package cairn.plugin;

import cairn.api.Checker;
import cairn.api.Reply;

/** The checker of a problem that names none. */
final class TokenChecker<C> implements Checker<C> {
    @Override
    public void check(C c, String reference, Reply reply) {
        reply.expect("the answer", reference);
    }

    @Override
    public boolean acceptsOnlyTheReference() {
        return true;
    }
}
