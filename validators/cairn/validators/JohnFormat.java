package cairn.validators;

import static cairn.games.John.A;
import static cairn.games.John.N;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Input;
import cairn.api.Output;
import cairn.api.Plugin;
import cairn.api.Registry;
import cairn.games.John;
import cairn.games.Piles;

/** The input of bzoj1022: {@code T}, then for each case a line with {@code N} and a line with the piles. */
public final class JohnFormat implements Plugin, Format<Piles> {
    @Override
    public void register(Registry registry) {
        registry.format(John.PROBLEM, this);
    }

    @Override
    public Framing framing() {
        return Framing.COUNTED;
    }

    @Override
    public Piles read(Input in) {
        int n = in.count(N);
        in.endLine();
        Piles piles = Piles.of(in.numbers(A, n));
        in.endLine();
        return piles;
    }

    @Override
    public void write(Piles piles, Output out) {
        out.line(piles.count());
        for (int i = 0; i < piles.count(); i++) {
            out.number(piles.size(i));
        }
        out.endLine();
    }
}
