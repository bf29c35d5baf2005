import cairn.api.Input;
import cairn.api.Reply;
import cairn.api.Spec;
import cairn.api.Values;
import cairn.api.Variable;

public class Maze extends Spec {
    final Variable H = count("h", 1, 300);
    final Variable W = count("w", 2, 300);
    final Variable MAP = grid("map", ".#", H, W, "SE");

    protected void input(Input in) {
        in.line(H, W);
        in.grid(MAP);
    }

    protected void setUp() {
        checker(this::check);
    }

    /** Any shortest way is right. */
    void check(Values values, Reply jury, Reply reply) {
        if (jury.skip("NO")) {
            reply.expect("the answer", "NO");
            return;
        }
        String cells = String.join("", values.allWords(MAP));
        int width = (int) values.get(W);
        int at = cells.indexOf('S');
        String way = reply.word("the way");
        for (char step : way.toCharArray()) {
            reply.require("LRUD".indexOf(step) >= 0, "a step is L, R, U or D");
            int column = at % width + (step == 'L' ? -1 : step == 'R' ? 1 : 0);
            at += new int[] {-1, 1, -width, width}["LRUD".indexOf(step)];
            reply.require(column >= 0 && column < width && at >= 0 && at < cells.length(), "the way leaves the map");
            reply.require(cells.charAt(at) != '#', "the way runs into a wall");
        }
        reply.require(cells.charAt(at) == 'E', "the way does not end at E");
        int shortest = jury.word("the way").length();
        reply.require(way.length() <= shortest, "there is a shorter way");
        jury.require(way.length() >= shortest, "the contestant has found a shorter way");
    }
}
