package cairn.validators;

import static cairn.games.StoneGame.C;
import static cairn.games.StoneGame.N;
import static cairn.games.StoneGame.S;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Input;
import cairn.api.Output;
import cairn.api.Plugin;
import cairn.api.Registry;
import cairn.games.Boxes;
import cairn.games.StoneGame;

/** The input of hdu1729: for each case a line with {@code N} and {@code N} lines {@code s c}, then a line 0. */
public final class StoneFormat implements Plugin, Format<Boxes> {
    @Override
    public void register(Registry registry) {
        registry.format(StoneGame.PROBLEM, this);
    }

    @Override
    public Framing framing() {
        return Framing.ENDED_BY_ZERO;
    }

    @Override
    public Boxes read(Input in) {
        int n = in.count(N);
        in.endLine();
        Boxes.Builder boxes = new Boxes.Builder(n);
        for (int i = 0; i < n; i++) {
            long s = in.number(S);
            boxes.add(s, in.number(C, s));
            in.endLine();
        }
        return boxes.build();
    }

    @Override
    public void write(Boxes boxes, Output out) {
        out.line(boxes.count());
        for (int i = 0; i < boxes.count(); i++) {
            out.number(boxes.size(i));
            out.number(boxes.stones(i));
            out.endLine();
        }
    }
}
