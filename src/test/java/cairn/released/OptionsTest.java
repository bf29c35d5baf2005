package cairn.released;

import static cairn.cli.Cairn.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Every released option still parses. A line of the listing is a command and an option, then VALUE if the option takes one. */
class OptionsTest {
    private static final String VALUE = " VALUE";

    @Test
    void everyCommandStillTakesItsOptions() throws IOException {
        Listing released = new Listing("options.txt");
        // The help only supplies new lines for a renewal; an option that it hides may still work.
        List<String> candidates = new ArrayList<>(released.lines());
        for (MatchResult command : find("^  (\\w+)  ", run("--help").out())) {
            candidates.addAll(advertisedBy(command.group(1)));
        }
        released.assertNothingLost(
                candidates.stream().distinct().filter(OptionsTest::isAccepted).toList());
    }

    @Test
    void cairnItselfStillTakesItsOwn() {
        run("--version").exits(0).prints("cairn ");
        for (String help : List.of("help", "--help", "-h")) {
            run(help).exits(0).prints("validate");
            run(help, "validate").exits(0).prints("--protocol");
        }
    }

    /** With --help the options are parsed and nothing is done. */
    private static boolean isAccepted(String line) {
        String[] words = line.split(" ");
        boolean standsAlone = run(words[0], "--help", words[1]).exit() == 0;
        return line.endsWith(VALUE)
                ? !standsAlone && run(words[0], "--help", words[1], "1").exit() == 0
                : standsAlone;
    }

    private static List<String> advertisedBy(String command) {
        List<String> lines = new ArrayList<>();
        for (MatchResult option : find(
                "^ +(?:(-\\w), )?(--[\\w-]+)( \\S+)?  ", run(command, "--help").out())) {
            String value = option.group(3) == null ? "" : VALUE;
            lines.add(command + " " + option.group(2) + value);
            if (option.group(1) != null) {
                lines.add(command + " " + option.group(1) + value);
            }
        }
        return lines;
    }

    private static List<MatchResult> find(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .toList();
    }
}
