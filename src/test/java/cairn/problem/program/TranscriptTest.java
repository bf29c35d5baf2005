package cairn.problem.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 59, 66, 67, 8192})
    void theEndOfALongInteractionDoesNotDependOnHowItsBytesArrive(int piece) throws IOException {
        byte[] output = IntStream.rangeClosed(1, 30_000)
                .mapToObj(Integer::toString)
                .collect(joining("\n"))
                .getBytes(UTF_8);
        Transcript transcript = new Transcript(OutputStream.nullOutputStream());
        for (int at = 0; at < output.length; at += piece) {
            transcript.add(Transcript.Side.SOLUTION, output, at, Math.min(piece, output.length - at));
        }
        List<String> end = transcript.end().stream().map(String::strip).toList();
        assertEquals("dialogue: (29,990 earlier lines)", end.get(0));
        assertEquals(
                IntStream.rangeClosed(29_991, 30_000)
                        .mapToObj(number -> "solution:   " + number)
                        .toList(),
                end.subList(1, end.size()));
    }
}
