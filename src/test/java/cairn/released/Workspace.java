package cairn.released;

import static cairn.Fixtures.write;

import cairn.Ran;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Good and bad files for bzoj1022. In a command line, {@code @name} is the path of one. */
record Workspace(Path folder) {
    static Workspace in(Path folder) throws IOException {
        Released.suite(folder);
        write(folder.resolve("good.in"), "1\n1\n2\n");
        write(folder.resolve("good.out"), "John\n");
        write(folder.resolve("bad.in"), "1\n1\n5001\n");
        write(folder.resolve("bad.out"), "Brother\n");
        write(folder.resolve("empty"), "");
        write(folder.resolve("faulty/1.in"), "1\n1\n2\n");
        write(folder.resolve("faulty/1.out"), "Brother\n");
        write(folder.resolve("broken/Broken.java"), "class Broken {");
        write(folder.resolve("broken.py"), "def");
        write(folder.resolve("bad.py"), "for _ in range(int(input())): print('John')\n");
        write(folder.resolve("good.py"), """
                from functools import reduce
                for _ in range(int(input())):
                    input()
                    a = list(map(int, input().split()))
                    print('John' if (reduce(int.__xor__, a) != 0) == (max(a) > 1) else 'Brother')
                """);
        return new Workspace(folder);
    }

    /** Runs a command line, which may end in {@code < @name}. */
    Ran run(String line) throws IOException {
        String[] sides = line.split(" < @");
        Object[] arguments = Stream.of(sides[0].split(" "))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray();
        return Cairn.feed(sides.length == 1 ? "" : Files.readString(folder.resolve(sides[1])), arguments);
    }
}
