package cairn.exec.process;

import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A command in the form that Windows takes: a program, and one line that the program splits into arguments itself. */
record WindowsCommand(String program, String line) {
    /** Quotes a command. A batch file, such as a version manager's wrapper for Python, is run by {@code shell}. */
    static WindowsCommand of(List<String> words, String shell) {
        String program = words.get(0);
        String line = words.stream().map(WindowsCommand::quoted).collect(Collectors.joining(" "));
        if (!program.matches("(?i).*[.](bat|cmd)")) {
            return new WindowsCommand(program, line);
        }
        for (String word : words) {
            // Quotes do not keep cmd.exe from interpreting these characters.
            if (word.matches("(?s).*[\"%\r\n].*")) {
                throw new UsageException("cannot pass " + Escaper.text(word) + " to the batch file " + program
                        + "; put the folder of the real program first on the PATH");
            }
        }
        return new WindowsCommand(shell, quoted(shell) + " /d /v:off /s /c \"" + line + "\"");
    }

    /** Quotes an argument. Backslashes are special only before a quote. */
    private static String quoted(String word) {
        return '"' + word.replaceAll("(\\\\*)\"", "$1$1\\\\\"").replaceFirst("(\\\\+)\\z", "$1$1") + '"';
    }

    /** The environment block: variables sorted as Windows requires, each ended by a zero, with one more at the end. */
    static char[] environment(Map<String, String> inherited, Path work) {
        Map<String, String> variables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        variables.putAll(inherited);
        Stream.of("TMP", "TEMP", "TMPDIR").forEach(name -> variables.put(name, work.toString()));
        // Otherwise Python would print in the system's code page, and a test's bytes would depend on the machine.
        variables.putIfAbsent("PYTHONUTF8", "1");
        StringBuilder block = new StringBuilder();
        variables.forEach(
                (name, value) -> block.append(name).append('=').append(value).append('\0'));
        return block.append('\0').toString().toCharArray();
    }
}
