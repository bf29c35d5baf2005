package cairn.checkers;

import cairn.api.Checker;
import cairn.api.Plugin;
import cairn.api.Registry;
import cairn.api.Reply;
import cairn.games.Boxes;
import cairn.games.StoneGame;

/**
 * Checks the output of hdu1729. The "Case k:" heading is checked separately, so that a mistake in it is reported as
 * such.
 */
public final class StoneChecker implements Plugin, Checker<Boxes> {
    @Override
    public void register(Registry registry) {
        registry.checker(StoneGame.PROBLEM, this);
    }

    @Override
    public void check(Boxes boxes, String reference, Reply reply) {
        int lineEnd = reference.indexOf('\n');
        reply.expect("the heading", reference.substring(0, lineEnd));
        reply.expect("the answer", reference.substring(lineEnd + 1));
    }

    @Override
    public boolean acceptsOnlyTheReference() {
        return true;
    }
}
