package cairn.input;

import static cairn.api.Trait.ACYCLIC;
import static cairn.api.Trait.CONNECTED;
import static cairn.api.Trait.DIRECTED;
import static cairn.api.Trait.DISTINCT;
import static cairn.api.Trait.FROM_ZERO;
import static cairn.api.Trait.PARENTS_FIRST;
import static cairn.api.Trait.SIMPLE;
import static cairn.api.Trait.SORTED;

import cairn.api.Input;
import cairn.api.Spec;
import cairn.api.Trait;
import cairn.api.Variable;

/** Small specs that have every kind of input between them, each with a valid file. In a file, / is a line end. */
@SuppressWarnings({"unused", "ImmutableEnumChecker"})
public enum Specimen {
    ROWS("2/3 2/5 -1 7/0 1//", new Spec() {
        final Variable t = cases(4);
        final Variable n = count("n", 0, 6);
        final Variable k = number("k", 1, n.plus(1));
        final Variable a = number("a", -9, 9);
        final Variable sum = total(10, n);

        @Override
        protected void input(Input in) {
            in.line(n, k);
            in.row(a, n);
        }
    }),
    PATTERN_LINES("AB C -> D/", new Spec() {
        final Variable step = pattern("step", "([A-Z]{1,2} ){0,3}-> [A-Z]");

        @Override
        protected void input(Input in) {
            in.line(step);
        }
    }),
    PATTERNS("2/F#3 -12/A0 7/", new Spec() {
        final Variable n = count("n", 1, 4);
        final Variable note = pattern("note", "[A-G]#?[0-9]");
        final Variable signed = pattern("z", "0|-?[1-9]\\d*", 1, 25);

        @Override
        protected void input(Input in) {
            in.line(n);
            in.lines(n, note, signed);
        }
    }),
    COMPUTED_BOUNDS("2/1 3 5/2 6 6/", new Spec() {
        final Variable n = count("n", 1, 5);
        final Variable p = number("p", 1, n);
        final Variable l = number("l", 1, 40);
        final Variable r = number("r", 1, 40);

        @Override
        protected void input(Input in) {
            in.line(n);
            in.repeat(n, i -> {
                in.number(p, 1, i + 1);
                in.number(r, in.number(l, i == 0 ? 1 : in.get(r) + 1, 40), 40);
                in.endLine();
            });
        }
    }),
    POLYGONS("3/0 0/2 0/0 1/0.5 0/1 1/0 1.5/1 2/2 3/", new Spec() {
        final Variable n = count("n", 3, 7);
        final Variable x = number("x", -9, 9);
        final Variable y = number("y", -9, 9);
        final Variable u = real("u", 0, 2, 1);
        final Variable v = real("v", 0, 2, 1);
        final Variable edges = tree(n, SORTED);

        @Override
        protected void input(Input in) {
            in.line(n);
            in.points(n, x, y, Trait.CONVEX, Trait.COUNTERCLOCKWISE);
            in.points(n, u, v, SIMPLE);
            in.edges(edges);
        }
    }),
    ORDERS("3/2 3 1/1 1 4/0 2 9/", new Spec() {
        final Variable n = count("n", 1, 8);
        final Variable p = index("p", n);
        final Variable a = number("a", 1, 5);
        final Variable x = number("x", 0, 1_000_000_000_000L);

        @Override
        protected void input(Input in) {
            in.line(n);
            in.row(p, n, DISTINCT);
            in.row(a, n, SORTED);
            in.row(x, n, SORTED, DISTINCT);
        }
    }),
    BOUNDED("2/5 2/4 2/1 2/3 4/", new Spec() {
        final Variable m = number("m", 1, 4);
        final Variable size = number("s", 1, 9);
        final Variable used = number("c", 0, size);
        final Variable a = number("a", 0, 9);

        @Override
        protected void input(Input in) {
            in.line(m);
            in.row(size, m);
            in.row(used, m);
            in.matrix(a, m, m);
        }
    }),
    WORDS("3 010/2/ab ba/", new Spec() {
        final Variable n = count("n", 1, 6);
        final Variable bits = word("s", "01", n);
        final Variable m = count("m", 1, 4);
        final Variable name = word("name", "a-z", 1, 5);
        final Variable letters = total(14, name);

        @Override
        protected void input(Input in) {
            in.line(n, bits);
            in.line(m);
            in.row(name, m, DISTINCT);
        }
    }),
    EMPTY_WORDS("2 ab//b/0/", new Spec() {
        final Variable t = casesUntilEnd(3);
        final Variable n = count("n", 0, 3);
        final Variable s = word("s", "ab", 0, 3);
        final Variable w = word("w", "ab", 0, 3);

        @Override
        protected void input(Input in) {
            in.line(n, s);
            in.column(w, n);
        }
    }),
    BARE_WORDS("01//00/0/", new Spec() {
        final Variable t = casesUntil("0", 4);
        final Variable s = word("s", "01", 0, 2);

        @Override
        protected void input(Input in) {
            in.line(s);
        }
    }),
    TEXTS("Hello,  world 010/END of it/END/", new Spec() {
        final Variable t = casesUntil("END", 3);
        final Variable line = text("line", 1, 20);

        @Override
        protected void input(Input in) {
            in.line(line);
        }
    }),
    GRIDS("2 3/S.#/..E/1 2/ES/0 0/", new Spec() {
        final Variable t = casesUntil("0 0", 3);
        final Variable h = count("h", 1, 4);
        final Variable w = count("w", 2, 10);
        final Variable map = grid("map", ".#S", h, w, "SE");
        final Variable cells = total(30, h, w);

        @Override
        protected void input(Input in) {
            in.line(h, w);
            in.grid(map);
        }
    }),
    PICTURES(" # /   /#  /## /", new Spec() {
        final Variable t = casesUntilEnd(3);
        final Variable art = grid("art", " #", Variable.constant(2), Variable.constant(3));

        @Override
        protected void input(Input in) {
            in.grid(art);
        }
    }),
    REALS("2/1.50 -2/0.001 10/0.1 0.1000000000001/", new Spec() {
        final Variable n = count("n", 1, 4);
        final Variable x = real("x", 0.001, 2.5, 3);
        final Variable y = real("y", -10, 10, 1);
        final Variable z = real("z", 0, 1e9, 15);

        @Override
        protected void input(Input in) {
            in.line(n);
            in.repeat(n, () -> {
                in.line(x, y);
                in.requireDistinct(x, y);
            });
            in.row(z, n, SORTED, DISTINCT);
        }
    }),
    SKIMMED("5/ab/b/aab/a/bb/a 1.5/b -0.25/ab 10/b 0/a -9.99/", new Spec() {
        final Variable n = count("n", 1, 9);
        final Variable s = word("s", "ab", 1, 3);
        final Variable x = real("x", -10, 10, 2);

        @Override
        protected void input(Input in) {
            in.line(n);
            in.column(s, n);
            in.lines(n, s, x);
        }
    }),
    LONG_INTEGERS("0 99 123456789012345678901234567890/", new Spec() {
        final Variable a = digits("a", 1, 30);

        @Override
        protected void input(Input in) {
            in.row(a, 3, SORTED);
        }
    }),
    QUERIES("4 3/? 1 3/set 2 abc/stop/", new Spec() {
        final Variable n = count("n", 2, 6);
        final Variable q = count("q", 0, 6);
        final Variable op = tag("op", "set", "?", "stop");
        final Variable l = index("l", n, FROM_ZERO);
        final Variable r = index("r", l, n, FROM_ZERO);
        final Variable s = word("s", "a-c", 1, 4);
        final Variable letters = total(12, s);

        @Override
        protected void input(Input in) {
            in.line(n, q);
            in.repeat(q, () -> {
                switch (in.tag(op)) {
                    case "set" -> in.line(l, s);
                    case "?" -> {
                        in.line(l, r);
                        in.require(in.get(l) != in.get(r), "l and r differ");
                    }
                    default -> in.endLine();
                }
            });
        }
    }),
    TYPED("2/1 5/2 5 6/", new Spec() {
        final Variable q = count("q", 1, 4);
        final Variable type = number("type", 1, 2);
        final Variable x = number("x", 1, 9);

        @Override
        protected void input(Input in) {
            in.line(q);
            in.repeat(q, () -> {
                in.read(type, x);
                if (in.get(type) == 2) {
                    in.read(x);
                }
                in.endLine();
            });
        }
    }),
    TREES("4/1 2 5/3 2 1/2 4 9/0 0 2/3 1 1/", new Spec() {
        final Variable n = count("n", 1, 9);
        final Variable roads = tree(n);
        final Variable ordered = tree(n, FROM_ZERO, PARENTS_FIRST);
        final Variable rooted = tree(n);
        final Variable w = number("w", 1, 9);

        @Override
        protected void input(Input in) {
            in.line(n);
            in.edges(roads, w);
            in.parents(ordered);
            in.parents(rooted);
        }
    }),
    GRAPHS("3 2/1 2/2 3/3/1 2/1 3/3 2/", new Spec() {
        final Variable n = count("n", 1, 7);
        final Variable m = count("m", 0, n.times(n.minus(1)).dividedBy(2));
        final Variable k = count("k", 0, 8);
        final Variable roads = graph(n, m, SIMPLE, CONNECTED);
        final Variable tasks = graph(n, k, DIRECTED, ACYCLIC);

        @Override
        protected void input(Input in) {
            in.line(n, m);
            in.edges(roads);
            in.line(k);
            in.edges(tasks);
        }
    });

    final String file;
    public final Declared declared;

    Specimen(String file, Spec spec) {
        this.file = file.replace('/', '\n');
        this.declared = Declared.of(spec);
    }
}
