package cairn.released;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;

import cairn.Specs;
import cairn.Volume;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every released JSON field keeps its place and its type. The runs are chosen to fill the lists and the nullable fields.
 * For judge, stress and audit that takes many whole runs, so those are volume tests.
 */
class JsonTest {
    /** The keys of these objects are data, such as the names of tests. */
    private static final String MAP = ".*\\.(outcomes|rejectedBy)|(.*profiles\\[])?\\.limits";

    /** Programs compare these strings, so their values count too. */
    private static final String WORD = ".*\\.(verdict|kind|language|format)|.*solutions\\[]\\.expected";

    private final Set<String> fields = new HashSet<>();
    private Workspace workspace;

    @BeforeEach
    void writeTheFiles(@TempDir Path folder) throws IOException {
        workspace = Workspace.in(folder);
    }

    @Test
    void list() throws IOException {
        assertFieldsKept("list", "", "bzoj1022");
    }

    @Test
    void build() throws IOException {
        Released.scored(workspace.folder());
        assertFieldsKept("build", "bzoj1022 --limit T=1 --limit N=2 --limit a=5 --seed 7 -o @out", "@scored -o @out");
    }

    @Test
    void manifest() throws IOException {
        workspace.run("build bzoj1022 --limit T=2 -o @out").exits(0);
        Released.scored(workspace.folder());
        write(workspace.folder().resolve("hack.in"), "2\n9 42\n");
        workspace.run("build @scored --add @hack.in -o @out").exits(0);
        for (String id : List.of("bzoj1022", "scored")) {
            collect(
                    "",
                    JsonParser.parseString(
                            Files.readString(workspace.folder().resolve("out/" + id + "/manifest.json"))));
        }
        new Listing("json/manifest.txt").assertNothingLost(fields);
    }

    @Test
    void validate() throws IOException {
        Released.scored(workspace.folder());
        assertFieldsKept("validate", "bzoj1022 @good.in @bad.in @empty @missing.in", "@scored @scored/samples");
    }

    @Test
    void check() throws IOException {
        assertFieldsKept(
                "check", "bzoj1022 @good.in @good.out", "bzoj1022 @good.in @bad.out", "bzoj1022 @good.in @empty");
    }

    @Volume
    @Test
    void judge() throws IOException {
        needs("python3");
        Released.sum(workspace.folder());
        Released.scored(workspace.folder());
        Released.scored(workspace.folder().resolve("class"));
        assertFieldsKept(
                "judge",
                "bzoj1022 @bad.py @broken.py --tests @bzoj1022",
                "sum --plugin @sum --limit N=3",
                "@scored",
                "@scored @class/scored");
    }

    @Volume
    @Test
    void stress() throws IOException {
        needs("python3");
        Released.scored(workspace.folder());
        assertFieldsKept(
                "stress",
                "bzoj1022 @bad.py --limit T=1 --limit N=2",
                "bzoj1022 @good.py --budget 0.1",
                "@scored @scored/solutions/partially_accepted/first.c",
                "@scored @scored/solutions/accepted/model.c --budget 0.1");
    }

    @Volume
    @Test
    void audit() throws IOException {
        Released.scored(workspace.folder());
        write(workspace.folder().resolve("few/1.in"), "1\n5\n");
        write(workspace.folder().resolve("few/1.out"), "5\n");
        Specs.folder(
                workspace.folder(),
                "N = count(\"n\", 1, 3)",
                "in.line(N);",
                "subtask(\"odd\", 9).where(\"n is odd\", v -> v.get(N) % 2 == 1); subtask(\"two\", 9).where(\"n = 2\", v -> v.get(N) == 2);",
                "int n; scanf(\"%d\", &n); printf(\"%d\\n\", n);");
        assertFieldsKept(
                "audit",
                "@p",
                "bzoj1022 --limit T=3 --limit N=3 --limit a=4",
                "bzoj1022 @bzoj1022",
                "bzoj1022 @faulty --limit T=2 --limit N=2 --limit a=5",
                "@scored",
                "@scored @few --mutants");
    }

    @Test
    void packages() throws IOException {
        // A time limit beyond Hydro's cap brings a warning.
        Released.sum(workspace.folder(), "\"official\", 1000", "\"official\", 60_000");
        assertFieldsKept(
                "package", "sum --plugin @sum --format hydro -o @out", "sum --plugin @sum --format uoj -o @out");
    }

    private void assertFieldsKept(String command, String... runs) throws IOException {
        for (String arguments : runs) {
            collect("", workspace.run(command + " --json " + arguments).json());
        }
        new Listing("json/" + command + ".txt").assertNothingLost(fields);
    }

    private void collect(String path, JsonElement value) {
        if (value.isJsonObject()) {
            boolean map = path.matches(MAP);
            value.getAsJsonObject().asMap().forEach((key, field) -> collect(path + "." + (map ? "*" : key), field));
        } else if (value.isJsonArray()) {
            fields.add(path + " array");
            value.getAsJsonArray().forEach(item -> collect(path + "[]", item));
        } else if (value instanceof JsonPrimitive primitive) {
            String string = path.matches(WORD) ? primitive.toString() : "string";
            fields.add(path + " " + (primitive.isNumber() ? "number" : primitive.isBoolean() ? "boolean" : string));
        } else {
            fields.add(path + " null");
        }
    }
}
