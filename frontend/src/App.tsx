import { type AroundNavHandler, Link, Route, Router, Switch } from "wouter";
import { Account, SignInPage } from "./access/SignIn";
import { Latest } from "./commit/Latest";
import { Runners } from "./runners/Runners";
import { ProjectSettings, Settings } from "./settings/Settings";
import { SubmissionList } from "./submission/SubmissionList";
import { SubmissionPages } from "./submission/SubmissionPages";
import { Missing } from "./ui/parts";
import { Tab } from "./ui/Tab";

const startAtTheTop: AroundNavHandler = (navigate, to, options) => {
  const before = location.pathname;
  navigate(to, { ...options, state: { followed: true } });
  if (location.pathname !== before) scrollTo(0, 0);
};

export function App() {
  return (
    <Router aroundNav={startAtTheTop}>
      <a href="#main" className="skip">
        Skip to the content
      </a>
      <header className="masthead">
        <Link href="/" className="brand">
          <img src="/logo.svg" alt="" width={24} height={24} />
          Lanewise
        </Link>
        <nav aria-label="Service" className="tabs">
          <Tab href="/">Latest</Tab>
          <Tab href="/submissions">Submissions</Tab>
          <Tab href="/runners">Runners</Tab>
          <Tab href="/settings">Settings</Tab>
        </nav>
        <Account />
      </header>
      <main id="main">
        <Switch>
          <Route path="/" component={Latest} />
          <Route path="/sign-in" component={SignInPage} />
          <Route path="/settings" component={Settings} />
          <Route path="/settings/:project">
            {({ project }) => <ProjectSettings key={project} project={project} />}
          </Route>
          <Route path="/runners" component={Runners} />
          <Route path="/submissions" component={SubmissionList} />
          <Route<{ id: string }> path={/^\/submissions\/(?<id>\d+)(?:\/|$)/}>
            {({ id }) => <SubmissionPages key={id} id={Number(id)} />}
          </Route>
          <Route>
            <Missing what="page at this address" />
          </Route>
        </Switch>
      </main>
    </Router>
  );
}
