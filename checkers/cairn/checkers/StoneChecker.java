package cairn.checkers;

import cairn.api.Checker;
import cairn.api.Plugin;
import cairn.api.Registry;
import cairn.api.Reply;
import cairn.games.Boxes;
import cairn.games.StoneGame;

/** The output of hdu1729: a heading and an answer, told apart so that a slip in the heading is named as one. */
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
