// Command noripan builds the playground and serves it.
package main

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/pkg/browser"
	"golang.org/x/term"

	"github.com/noripan/noripan/web/site"
)

// The folders of web/ are listed by name to leave node_modules out.
//
//go:embed LICENSE go.mod go.sum engine wasm web/site
//go:embed web/*.html web/icon.svg web/noripan.js web/noripan.d.ts web/package.json web/package-lock.json
//go:embed web/app web/views web/client web/lib web/styles web/packages
//go:embed web/board web/input web/mistakes web/player web/runner web/share
var sources embed.FS

const usualAddr = "127.0.0.1:13460"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], usualAddr, os.Stdout, os.Stderr)
	interrupted := ctx.Err() != nil
	stop()
	if err != nil && interrupted {
		os.Exit(130) // As a shell reports Ctrl-C. An export that was cut short must not pass for done.
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "noripan:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, usual string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("noripan", flag.ExitOnError)
	addr := flags.String("addr", usual, site.Say("`address` to listen on; port 0 picks a free one", "접속을 받을 `주소`. 포트가 0이면 빈 포트를 고릅니다"))
	open := flags.Bool("open", true, site.Say("open a browser, when run from a terminal", "터미널에서 실행하면 브라우저를 엽니다"))
	export := flags.String("export", "", site.Say("write the static site to this `folder` and exit", "정적 사이트를 이 `폴더`에 쓰고 끝냅니다"))
	prebuilt := flags.String("site", "", site.Say("serve this `folder` without building", "빌드하지 않고 이 `폴더`를 그대로 씁니다"))
	if err := flags.Parse(args); err != nil || flags.NArg() > 0 {
		return cmp.Or(err, errors.New(site.Say("there are only flags; see -help", "플래그만 받을 수 있습니다. -help를 참고하세요")))
	}

	built, err := site.Open(ctx, sources, *prebuilt, stderr)
	if err != nil {
		return err
	}
	defer built.Close()
	if *export != "" {
		return cmp.Or(built.Export(*export), ctx.Err())
	}

	announce := func(address string) {
		url := "http://" + address + "/"
		_, _ = fmt.Fprintln(stdout, url)
		if file, ok := stdout.(*os.File); ok && *open && term.IsTerminal(int(file.Fd())) {
			browser.Stdout = stderr
			_ = browser.OpenURL(url) // Without a browser, the printed URL will do.
		}
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil && *addr == usual {
		if site.IsServedAt(ctx, usual) {
			announce(usual)
			return nil
		}
		_, _ = fmt.Fprintf(stderr, site.Say(
			"%s is taken, so another port is used. Saved drafts belong to the usual address and will not show here.\n",
			"%s 주소가 사용 중이라 다른 포트를 씁니다. 저장해 둔 입력은 원래 주소에서만 보입니다.\n"), usual)
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return err
	}

	server := &http.Server{Handler: built.Handler(), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	go announce(listener.Addr().String())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
