package cairn.checkers;

import cairn.api.Checker;
import cairn.api.Plugin;
import cairn.api.Registry;
import cairn.api.Reply;
import cairn.games.John;
import cairn.games.Piles;

/** Checks the output of bzoj1022: the winner's name. */
public final class JohnChecker implements Plugin, Checker<Piles> {
    @Override
    public void register(Registry registry) {
        registry.checker(John.PROBLEM, this);
    }

    @Override
    public void check(Piles piles, String reference, Reply reply) {
        reply.expect("the winner", reference);
    }

    @Override
    public boolean acceptsOnlyTheReference() {
        return true;
    }
}
