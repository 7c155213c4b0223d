package noripan;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/** Runs a class once for each line of standard input, in a class loader of its own. See warm.go. */
public class Warm {
    static final InputStream requests = System.in;
    static final OutputStream out = new FileOutputStream(FileDescriptor.out), err = new FileOutputStream(FileDescriptor.err);

    public static void main(String[] args) throws Throwable {
        URL[] classes = {new File(System.getProperty("java.class.path")).toURI().toURL()};
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        for (int status = 0; ; ) {
            URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getSystemClassLoader().getParent());
            Method main = Class.forName(args[0], false, loader).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers())) return;
            main.setAccessible(true);
            if (!awaitRequest(status)) System.exit(status);

            InputStream input = new FileInputStream("input.txt");
            System.setIn(new BufferedInputStream(input));
            System.setOut(unclosable(out));
            System.setErr(unclosable(err));
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            Thread.setDefaultUncaughtExceptionHandler(null);
            Thread.interrupted();
            Throwable thrown = run(main);
            if (Thread.activeCount() > 1 || thrown instanceof OutOfMemoryError) {
                // The JVM ends as it would have, once the program's threads are done.
                if (thrown != null) throw thrown;
                return;
            }
            if (thrown != null) Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), thrown);
            status = thrown == null ? 0 : 1;
            input.close();
        }
    }

    static boolean awaitRequest(int status) {
        try {
            byte[] ready = ("\0noripan-ready " + status + " 0\n").getBytes();
            out.write(ready);
            err.write(ready);
            int next = requests.read();
            while (next >= 0 && next != '\n') next = requests.read();
            return next >= 0;
        } catch (IOException closedByTheProgram) {
            return false;
        }
    }

    /** Returns what the program threw, without the calls that led to its main method. */
    static Throwable run(Method main) throws IllegalAccessException {
        Throwable thrown;
        try {
            main.invoke(null, (Object) new String[0]);
            return null;
        } catch (InvocationTargetException wrapper) {
            thrown = wrapper.getCause();
        } catch (Error inInitializer) {
            thrown = inInitializer;
        }
        StackTraceElement[] calls = thrown.getStackTrace();
        int kept = calls.length;
        while (kept > 0 && calls[kept - 1].getClassName().matches("(noripan|java|jdk|sun)\\..*")) kept--;
        thrown.setStackTrace(Arrays.copyOf(calls, kept));
        return thrown;
    }

    static PrintStream unclosable(OutputStream stream) throws IOException {
        return new PrintStream(new BufferedOutputStream(stream) {
            @Override
            public void close() throws IOException {
                flush();
            }
        }, true, "UTF-8");
    }
}
