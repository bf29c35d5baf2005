package cairn.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.formats.write.Capability;
import cairn.support.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The manual says of each format what the format declares. */
class FormatsTest {
    @Test
    void theManualsTableIsWhatTheFormatsDeclare() throws IOException {
        List<String> names = Formats.names();
        List<String> table =
                new ArrayList<>(List.of(row("the package carries", Lists.map(names, name -> "`" + name + "`"))));
        table.add(row("---", Lists.map(names, name -> ":-:")));
        for (Capability capability : Capability.values()) {
            table.add(row(
                    capability.toString(),
                    Lists.map(names, name -> Formats.named(name).can(capability) ? "yes" : "no")));
        }
        List<String> manual = Files.readAllLines(Path.of("docs/packages.md")).stream()
                .dropWhile(line -> !line.startsWith("| the package carries"))
                .takeWhile(line -> line.startsWith("|"))
                .toList();
        assertEquals(String.join("\n", table), String.join("\n", manual));
    }

    private static String row(String head, List<String> cells) {
        return "| " + head + " | " + String.join(" | ", cells) + " |";
    }
}
